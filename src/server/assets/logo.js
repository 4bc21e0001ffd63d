// The school's logo, as the service takes it.

import { button, find } from "./dom.js";
import { asAddress, shrunk } from "./picture.js";

const chooser = find("#logo-file", HTMLInputElement);

/** @type {Promise<string> | null} */
let address = null;

export const logo = () => address;

/** @param {() => unknown} update */
export function setUpLogo(update) {
  const read = () => {
    const file = chooser.files?.[0];
    address = file ? shrunk(file).then(asAddress) : null;
    button("clear-logo").hidden = !file;
    update();
  };
  chooser.addEventListener("change", read);
  button("clear-logo").addEventListener("click", () => {
    chooser.value = "";
    read();
  });
}
