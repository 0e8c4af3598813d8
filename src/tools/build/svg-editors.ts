// Takes out of an SVG what a drawing program keeps there for itself, and which no browser draws.
import { type Element, SVG_SPACE } from './svg-tree.ts';

const HTML_SPACE = 'http://www.w3.org/1999/xhtml';

export const isElement = (node: Element | string): node is Element => typeof node !== 'string';

/** Removes the elements below one that `isUnwanted`, with all that they hold. */
export function prune(parent: Element, isUnwanted: (element: Element, parent: Element) => boolean): void {
  parent.children = parent.children.filter((child) => !isElement(child) || !isUnwanted(child, parent));
  for (const child of parent.children) if (isElement(child)) prune(child, isUnwanted);
}

export const elementsOf = (element: Element): Element[] => [
  element,
  ...element.children.filter(isElement).flatMap(elementsOf),
];

function isEditors({ name, space, attributes }: Element, root: Element): boolean {
  if (name === 'metadata' || !['', SVG_SPACE, HTML_SPACE, root.space].includes(space)) return true;
  // Illustrator's own copy of the drawing, which only it can show.
  if (name === 'foreignObject') return /adobe/i.test(attributes.requiredExtensions ?? '');
  // Inkscape adds these scripts for meshes and hatches. They never run in a picture.
  return name === 'script' && /^(mesh|hatch)_polyfill$/.test(attributes.id ?? '');
}

function tidyAttributes({ name, attributes }: Element): void {
  for (const [key, value] of Object.entries(attributes)) {
    const isHref = /^(xlink:)?href$/.test(key);
    // Nobody can follow a link in a picture.
    const isLink = isHref && name === 'a' && !/^(javascript|data):/i.test(value.replace(/\s/g, ''));
    if (isLink || /^(?!xlink:|xml:|xmlns:xlink$).*:/.test(key)) delete attributes[key];
    // Photoshop writes a type that does not exist.
    else if (isHref) attributes[key] = value.replace(/^\s*data:img\//i, 'data:image/');
  }
}

export function stripEditors(root: Element): void {
  prune(root, (element) => isEditors(element, root));
  for (const element of elementsOf(root)) tidyAttributes(element);
}
