format: 1
id: commander-may-stay-where-it-went
title: A commander's owner may leave it in the graveyard or the hand
rules:
  2026-04: ["903.9a", "903.9b"]
game: {variant: commander}
players:
  - {name: Alex, battlefield: [{card: Tobias Andrion, commander: true}]}
  - {name: Bianca, hand: [Murder, Unsummon], battlefield: [3 Swamp, Island]}
branches:
  - name: graveyard
    steps:
      - {cast: Murder, by: Bianca, targets: [Tobias Andrion]}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Tobias Andrion: {zone: graveyard}}}
  - name: hand
    steps:
      - {cast: Unsummon, by: Bianca, targets: [Tobias Andrion]}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Tobias Andrion: {zone: hand}}}
