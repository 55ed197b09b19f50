format: 1
id: connive-completes-without-a-counter
title: A creature that has left still counts as conniving
rules:
  2026-04: ["701.50b"]
players:
  - name: Alex
    battlefield: [{card: "Iron Monger, Sadistic Tycoon", as: villain}, 2 Plains]
    hand: [{card: Raffine's Informant, as: wizard}]
    library: [Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: wizard, by: Alex}
  - resolve: top
  - {cast: Shock, by: Bianca, targets: [wizard]}
  - resolve: all
  - expect:
      cards: {villain: {counters: {"+1/+1": 1}}}
