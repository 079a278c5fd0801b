// This module takes files that are chosen, or dropped anywhere on the page.

/** @param {HTMLInputElement} chooser @param {(files: File[]) => void} take */
export function onFiles(chooser, take) {
  function takeChosen() {
    if (chooser.files?.length) take([...chooser.files]);
    chooser.value = "";
  }
  chooser.addEventListener("change", takeChosen);
  // On a slow line, files can be chosen before this script has come.
  queueMicrotask(takeChosen);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
