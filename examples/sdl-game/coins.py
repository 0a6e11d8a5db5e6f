#!/usr/bin/python3
"""Walk to each coin, then stand on the door and open it. Arrow keys and Space, or a pad's left stick and A."""
import ctypes

import sdl2

WIDTH, HEIGHT, SIDE = 480, 320, 40
PIXELS_PER_MS = 0.5
DEAD_ZONE = 0.2
RIGHT, BOTTOM = WIDTH - SIDE, HEIGHT - SIDE
DOOR = (0, BOTTOM)


def touches(a, b):
    return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2


class Game:
    def __init__(self):
        self.player = (0, 0)
        self.coins = [(RIGHT, 0), (RIGHT, BOTTOM)]
        self.won = False

    def walk(self, x, y, ms):
        step = PIXELS_PER_MS * ms
        self.player = (min(max(self.player[0] + x * step, 0), RIGHT), min(max(self.player[1] + y * step, 0), BOTTOM))
        self.coins = [coin for coin in self.coins if not touches(coin, self.player)]

    def can_open(self):
        return not self.coins and touches(self.player, DOOR)

    def status(self):
        if self.won:
            return 'You win'
        return 'At the door' if self.can_open() else f'{len(self.coins)} to go'


def direction(pads):
    keys = sdl2.SDL_GetKeyboardState(None)
    x = keys[sdl2.SDL_SCANCODE_RIGHT] - keys[sdl2.SDL_SCANCODE_LEFT]
    y = keys[sdl2.SDL_SCANCODE_DOWN] - keys[sdl2.SDL_SCANCODE_UP]
    for pad in pads:
        axes = (sdl2.SDL_CONTROLLER_AXIS_LEFTX, sdl2.SDL_CONTROLLER_AXIS_LEFTY)
        tilt = [sdl2.SDL_GameControllerGetAxis(pad, axis) / 32767 for axis in axes]
        if max(map(abs, tilt)) > DEAD_ZONE:
            x, y = tilt
    return x, y


def draw(renderer, game):
    def square(place, inset, colour):
        sdl2.SDL_SetRenderDrawColor(renderer, *colour, 255)
        x, y = (round(part) + inset for part in place)
        sdl2.SDL_RenderFillRect(renderer, sdl2.SDL_Rect(x, y, SIDE - 2 * inset, SIDE - 2 * inset))

    sdl2.SDL_SetRenderDrawColor(renderer, *((24, 96, 56) if game.won else (24, 32, 56)), 255)
    sdl2.SDL_RenderClear(renderer)
    square(DOOR, 0, (96, 64, 40) if game.coins else (200, 140, 72))
    for coin in game.coins:
        square(coin, 10, (255, 208, 0))
    square(game.player, 6, (96, 200, 255))
    sdl2.SDL_RenderPresent(renderer)


def is_action(event):
    if event.type == sdl2.SDL_KEYDOWN:
        return event.key.keysym.sym == sdl2.SDLK_SPACE
    return event.type == sdl2.SDL_CONTROLLERBUTTONDOWN and event.cbutton.button == sdl2.SDL_CONTROLLER_BUTTON_A


def main():
    if sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO | sdl2.SDL_INIT_GAMECONTROLLER) != 0:
        raise SystemExit(sdl2.SDL_GetError().decode())
    window = sdl2.SDL_CreateWindow(b'Coins', 0, 0, WIDTH, HEIGHT, 0)
    renderer = sdl2.SDL_CreateRenderer(window, -1, 0)
    info = sdl2.SDL_RendererInfo()
    if sdl2.SDL_GetRendererInfo(renderer, info) != 0:
        raise SystemExit(sdl2.SDL_GetError().decode())
    print(f'drawing with {info.name.decode()} on {sdl2.SDL_GetCurrentVideoDriver().decode()}', flush=True)

    game, event, pads = Game(), sdl2.SDL_Event(), []
    last_ms, shown = sdl2.SDL_GetTicks(), None
    while True:
        while sdl2.SDL_PollEvent(ctypes.byref(event)):
            if event.type == sdl2.SDL_QUIT:
                return
            if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
                pads.append(sdl2.SDL_GameControllerOpen(event.cdevice.which))
            elif event.type == sdl2.SDL_WINDOWEVENT:
                shown = None
            elif is_action(event) and game.can_open():
                game.won = True
        now_ms = sdl2.SDL_GetTicks()
        game.walk(*direction(pads), now_ms - last_ms)
        last_ms = now_ms
        if shown != (game.player, game.status()):
            shown = (game.player, game.status())
            draw(renderer, game)
            sdl2.SDL_SetWindowTitle(window, f'Coins: {game.status()}'.encode())
        sdl2.SDL_Delay(16)


main()
