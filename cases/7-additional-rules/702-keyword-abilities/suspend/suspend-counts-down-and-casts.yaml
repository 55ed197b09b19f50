format: 1
id: suspend-counts-down-and-casts
title: A suspended card loses its last counter in its owner's upkeep and is cast for nothing
rules:
  2026-04: ["702.62a", "702.62d"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Rift Bolt]
  - name: Bianca
steps:
  - {special: Rift Bolt, by: Alex, using: suspend}
  - expect:
      cards: {Rift Bolt: {zone: exile, counters: {time: 1}}}
      game: {stack: 0}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Rift Bolt, targets: [Bianca]}
  - expect:
      players: {Bianca: {life: 17}}
      cards: {Rift Bolt: {zone: graveyard}, Mountain: {tapped: false}}
