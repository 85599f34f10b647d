import { button, h } from "flipkit_widgets/kit/kit.js";
import { heaps, sheet } from "./sheet.js";

/** @param {Ui} ui */
export default (ui) => () => {
  /** @type {{ seats: import("./sheet.js").Seat[], winners: string }} */
  const { seats, winners } = ui.get("view");
  return h(
    "div.fk-stack",
    h(
      "div.fk-felt.l15-pair",
      seats.map((seat) =>
        h(
          "div.l15-side",
          sheet(seat),
          button(`${seat.name} won`, () => ui.act("won", { winner: seat.name[0] })),
        ),
      ),
    ),
    winners && [
      heaps(seats, winners),
      h(
        "div.fk-row.fk-center",
        button("Undo", () => ui.act("undo")),
      ),
    ],
  );
};
