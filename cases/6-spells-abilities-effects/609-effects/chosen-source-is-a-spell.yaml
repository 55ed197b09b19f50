format: 1
id: chosen-source-is-a-spell
title: A Circle of Protection stops the spell that was chosen, not the first red spell to resolve
rules:
  2008-10: ["419.8a"]
  2026-04: ["609.7", "609.7a"]
players:
  - name: Alex
    hand: [Lightning Bolt, Shock]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Lightning Bolt]}
  - expect:
      players:
        Bianca: {life: 18}
