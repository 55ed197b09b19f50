format: 1
id: deathtouch-one-is-lethal-for-trample
title: A trampler with deathtouch need assign only 1 to its blocker
rules:
  2026-04: ["702.2c"]
players:
  - name: Alex
    battlefield: [War Mammoth, {card: Basilisk Collar, attached_to: War Mammoth}]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {War Mammoth: Bianca}, by: Alex}
  - {block: {Giant Spider: War Mammoth}, by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Giant Spider: 1, Bianca: 2}}
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Giant Spider: {zone: graveyard}}
