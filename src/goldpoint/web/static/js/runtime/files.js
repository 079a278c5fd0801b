// Files that are chosen, or dropped anywhere on the page.

/** @param {HTMLInputElement} chooser @param {(files: File[]) => void} take */
export function onFiles(chooser, take) {
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
