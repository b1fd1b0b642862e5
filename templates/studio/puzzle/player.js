// Added to the web player in the studio. Keys that are pressed in a frame do not reach the dialog around it.
addEventListener(
  "keydown",
  ({ key }) => {
    // Escape closes a hint or one of the player's own dialogs first.
    if (key === "Escape" && !document.querySelector("dialog[open], #hint-close")) parent.postMessage("close", "*");
  },
  true,
);
