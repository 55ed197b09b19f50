format: 1
id: spell-loses-a-granted-keyword-that-it-did-not-use
title: A card that was granted both flashback and escape keeps, as a spell, only the one that it was cast with
rules:
  2026-04: ["400.7g"]
players:
  - name: Alex
    battlefield: [Underworld Breach, 2 Island, Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {cast: Snapcaster Mage, by: Alex, pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - expect: {cards: {Shock: {keywords: [flashback, escape]}}}
  - {cast: Shock, by: Alex, targets: [Bianca], using: flashback}
  - expect: {cards: {Shock: {zone: stack, keywords: [flashback]}}, count: [{zone: stack, keywords: [flashback, escape], is: 0}]}
