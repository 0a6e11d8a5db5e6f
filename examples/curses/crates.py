#!/usr/bin/env python3
"""Push each crate onto a spot. Arrow keys move, a click on Restart starts again, and q quits: with 0 if you won."""
import curses
import locale
import sys

LEVEL = [
    "########",
    "#      #",
    "#@ $ . #",
    "#  $  .#",
    "#      #",
    "########",
]
STEPS = {curses.KEY_LEFT: (0, -1), curses.KEY_RIGHT: (0, 1), curses.KEY_UP: (-1, 0), curses.KEY_DOWN: (1, 0)}
BUTTON, BUTTON_ROW, LEFT = " Restart ", len(LEVEL) + 4, 3


def places(mark):
    return {(row, column) for row, line in enumerate(LEVEL) for column, char in enumerate(line) if char == mark}


WALLS, SPOTS = places("#"), places(".")


def draw(screen, player, crates, moves):
    screen.erase()
    screen.box()
    screen.addstr(0, 2, " Crates ", curses.A_BOLD)
    layers = [(WALLS, "██", 4), (SPOTS, "··", 1), (crates, "[]", 3), (crates & SPOTS, "[]", 2), ({player}, ":)", 6)]
    for cells, text, colour in layers:
        for row, column in cells:
            screen.addstr(row + 2, LEFT + 2 * column, text, curses.color_pair(colour) | curses.A_BOLD)
    screen.addstr(BUTTON_ROW - 1, LEFT, f"Solved in {moves} moves" if crates == SPOTS else f"Moves: {moves}")
    screen.addstr(BUTTON_ROW, LEFT, BUTTON, curses.A_REVERSE)


def play(screen):
    curses.curs_set(0)
    curses.use_default_colors()
    curses.mousemask(curses.BUTTON1_PRESSED)
    curses.mouseinterval(0)
    for colour in range(1, 8):
        curses.init_pair(colour, colour, -1)
    start = (places("@").pop(), places("$"), 0)
    player, crates, moves = start
    while True:
        draw(screen, player, crates, moves)
        key = screen.getch()
        if key == ord("q"):
            return crates == SPOTS
        if key == curses.KEY_MOUSE:
            try:
                _, column, row, _, _ = curses.getmouse()
            except curses.error:
                continue
            if row == BUTTON_ROW and LEFT <= column < LEFT + len(BUTTON):
                player, crates, moves = start
        elif key in STEPS and crates != SPOTS:
            down, right = STEPS[key]
            to, beyond = [(player[0] + down * far, player[1] + right * far) for far in (1, 2)]
            if to in WALLS or (to in crates and beyond in WALLS | crates):
                continue
            player, crates, moves = to, {beyond if crate == to else crate for crate in crates}, moves + 1


locale.setlocale(locale.LC_ALL, "")
sys.exit(0 if curses.wrapper(play) else 1)
