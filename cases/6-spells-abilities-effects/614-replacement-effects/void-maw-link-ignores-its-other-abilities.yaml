format: 1
id: void-maw-link-ignores-its-other-abilities
title: Void Maw can't spend a card that it exiled with an ability that it gained
rules:
  2008-10: ["419.6j"]
  2026-04: ["614.14"]
notes: >-
  The cost is linked to the replacement effect alone, and not to everything that the creature exiles.
  Grave Appetite is invented: no printed Aura or Equipment was found that grants such an ability.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Void Maw, {card: Grave Appetite, attached_to: Void Maw}, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant]
steps:
  - activate: Void Maw
    by: Alex
    ability: target card
    targets: [Hill Giant]
  - resolve: all
  - activate: Void Maw
    by: Alex
    ability: until end of turn
    refused: true
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - activate: Void Maw
    by: Alex
    ability: until end of turn
  - resolve: all
  - expect:
      cards:
        Void Maw: {power: 6}
        Grizzly Bears: {zone: graveyard}
        Hill Giant: {zone: exile}
