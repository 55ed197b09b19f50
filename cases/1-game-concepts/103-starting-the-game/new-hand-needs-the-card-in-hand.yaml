format: 1
id: new-hand-needs-the-card-in-hand
title: Only a card that says so, and that is in the hand, gives a new hand in place of a mulligan
rules:
  2026-04: ["103.5b"]
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library: [Serum Powder, Shock, 5 Mountain, 7 Island, {card: Serum Powder, as: deep}]
  - name: Bianca
    library: [10 Forest]
steps:
  - {advance: upkeep, choices: [{by: Alex, special: Shock, refused: true, no_control: This card has no such ability.}, {by: Alex, special: deep, refused: true}, {by: Alex, special: {card: Serum Powder, nth: 1}}]}
  - expect: {players: {Alex: {hand: [7 Island], exile: 7}}}
