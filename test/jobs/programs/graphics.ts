import { click, fill, key, menu, save, type, type Job, type Program, type Step } from '../job.js';

/** 200×100: light grey on the left, and red on the right. */
const prepare = `convert -size 100x100 'xc:rgb(200,200,200)' xc:red +append PNG24:in.png`;
const gimp = (steps: Step[], check: string): Job => ({ prepare, launch: 'gimp in.png', steps, check });
const exportAs = (name: string) => [
  menu('File', 'Export As...'),
  fill('Name:', name),
  click('Export'),
  click('Export'),
];
const says = (file: string, format: string, words: string) =>
  `[ "$(identify -format '${format}' ${file})" = '${words}' ]`;

export const graphics: Program[] = [
  {
    name: 'GIMP',
    needsX: true,
    jobs: {
      'gimp-scale': gimp(
        [menu('Image', 'Scale Image...'), type('Height:', '256'), click('Scale'), ...exportAs('out.png')],
        says('out.png', '%wx%h', '512x256'),
      ),
      'gimp-darken': gimp(
        [menu('Colors', 'Brightness-Contrast...'), type('Brightness', '-127'), click('OK'), ...exportAs('out.png')],
        says('out.png', '%[fx:round(255*p{0,0}.g)]', '100'),
      ),
      'gimp-flip-grey': gimp(
        [menu('Image', 'Transform', 'Flip Horizontally'), menu('Image', 'Mode', 'Grayscale'), ...exportAs('out.jpg')],
        says('out.jpg', '%[colorspace] %[fx:p{0,0}<p{199,0}]', 'Gray 1'),
      ),
      'gimp-preferences': gimp(
        [
          menu('Edit', 'Preferences'),
          type('Minimal number of undo levels:', '100'),
          click('Theme'),
          click('Light'),
          click('OK'),
        ],
        `[ $(grep -cE 'undo-levels 100|theme "Light"' .config/GIMP/*/gimprc) = 2 ]`,
      ),
    },
  },
  {
    name: 'KolourPaint',
    jobs: {
      'kolourpaint-resize': {
        prepare,
        launch: 'kolourpaint in.png',
        steps: [menu('Image', 'Resize / Scale...'), click('Keep aspect ratio'), type('New:', '80'), click('OK'), save],
        check: says('in.png', '%wx%h', '80x40'),
      },
    },
  },
  {
    name: 'Dia',
    needsX: true,
    jobs: {
      'dia-delete-text': {
        prepare: 'cp "$FIXTURES/plan.dia" .',
        launch: 'dia -n plan.dia',
        steps: [click('Obsolete step'), key('Delete'), menu('File', 'Save')],
        check: 'zcat -f plan.dia | grep -q Warehouse && ! zcat -f plan.dia | grep -q Obsolete',
      },
    },
  },
];
