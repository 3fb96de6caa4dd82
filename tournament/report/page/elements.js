"use strict";
/* exported byId, make, link, counted, inAList */

const byId = (id) => document.getElementById(id);

/** Text is only ever added as text, so no name can become markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** To a section of this page, or to an address given as its fields. */
function link(address, ...children) {
  const element = make("a", "", ...children);
  element.href = `#${typeof address === "string" ? address : new URLSearchParams(address)}`;
  return element;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const inAList = (items) => [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");
