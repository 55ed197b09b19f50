format: 1
id: dredge-replaces-only-your-draws
title: Dredge is not offered when an opponent draws, but is when its owner does
rules:
  2026-04: ["702.52a"]
game: {turn: Bianca, step: upkeep}
players:
  - name: Alex
    graveyard: [Darkblast]
    library: [5 Swamp]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {players: {Alex: {graveyard: [Darkblast]}, Bianca: {hand: 1}}}
  - {advance: {turn: Alex, step: main-1}, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: [Darkblast], graveyard: 3}}}
