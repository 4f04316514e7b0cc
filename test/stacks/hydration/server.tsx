// Prints the page. It imports the library as an app's own modules would, where there is no DOM.
import { renderToString } from 'react-dom/server';
import 'rg-controls';
import { Page } from './Page';

console.log(renderToString(<Page quiet />));
