format: 1
id: word-of-command-shows-the-hand-first
title: The caster of Word of Command sees the whole hand while choosing a card from it
rules:
  2026-04: ["723.2"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [Word of Command]
  - name: Bianca
    hand: [Hill Giant, Grizzly Bears]
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], expect: {cards: {Grizzly Bears: {visible_to: [Alex, Bianca]}}}}]}
  - expect: {cards: {Word of Command: {zone: graveyard}, Hill Giant: {zone: hand}}}
