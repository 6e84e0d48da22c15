import { render } from 'preact';

render(<h1>Pencilpress</h1>, document.body);
