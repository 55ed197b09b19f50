format: 1
id: regenerate-in-response
title: Regenerating in response to Murder saves the creature, once
rules:
  2008-10: ["419.4", "419.6b"]
  2026-04: ["614.4", "614.8"]
examples: [regenerate-in-response]
notes: >-
  Making the shield does nothing to the creature. It is tapped only when the shield replaces the
  destruction, and that uses the shield up.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    hand: [Murder, Shock]
    battlefield: [3 Swamp, Mountain]
steps:
  - cast: Murder
    by: Bianca
    targets: [Drudge Skeletons]
    pay: [3 Swamp]
  - activate: Drudge Skeletons
    by: Alex
  - resolve: top
  - expect:
      cards:
        Drudge Skeletons: {tapped: false}
  - resolve: top
  - expect:
      cards:
        Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}
        Murder: {zone: graveyard}
  - cast: Shock
    by: Bianca
    targets: [Drudge Skeletons]
  - resolve: all
  - expect:
      cards:
        Drudge Skeletons: {zone: graveyard}
