export const COLOURS = ['mint', 'peach', 'lilac', 'sky', 'lemon', 'rose', 'grey'];

/** A word is a row, and a digit the colour of a cell. Each level has one solution. */
export const LEVELS = [
  '00222 30021 32221 33341 33344',
  '000111 111111 211111 223111 233114 255544',
  '2230011 2333041 2533044 5533444 5535444 5555446 5554466',
];

export const cellsOf = (level) =>
  level
    .split(' ')
    .flatMap((digits, row) =>
      [...digits].map((digit, column) => ({ row, column, colour: +digit, mark: '' })),
    );

/** Whether two cells may not both have a star. */
export const clash = (a, b) =>
  a !== b &&
  (a.row === b.row ||
    a.column === b.column ||
    a.colour === b.colour ||
    (Math.abs(a.row - b.row) < 2 && Math.abs(a.column - b.column) < 2));
