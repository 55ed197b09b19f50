format: 1
id: spell-keeps-the-keyword-that-let-it-be-cast
title: A card that was granted flashback and is cast with it still has flashback as a spell
rules:
  2026-04: ["400.7g"]
players:
  - name: Alex
    battlefield: [2 Island, Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {cast: Snapcaster Mage, by: Alex, pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - {cast: Shock, by: Alex, targets: [Bianca], using: flashback}
  - expect: {cards: {Shock: {zone: stack, keywords: [flashback]}}}
