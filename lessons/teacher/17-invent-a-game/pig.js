/** @param {Ui} ui */
export default (ui) => () => ui.child(ui.get("view").child);
