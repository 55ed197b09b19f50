format: 1
id: granted-flashback-follows-the-card
title: A card that was given flashback still has it on the stack, so it is exiled
rules:
  2026-04: ["400.7g"]
players:
  - name: Alex
    hand: [Snapcaster Mage]
    battlefield: [2 Island, Mountain]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {cast: Snapcaster Mage, by: Alex, pay: [2 Island]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Shock], if_asked: true}
  - {cast: Shock, by: Alex, targets: [Bianca], using: flashback}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Shock: {zone: exile}}
