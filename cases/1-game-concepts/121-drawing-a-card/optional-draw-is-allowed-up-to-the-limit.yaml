format: 1
id: optional-draw-is-allowed-up-to-the-limit
title: A player limited to one card a turn can choose an optional draw once, but not again
rules:
  2026-04: ["121.3"]
notes: The second draw can't be chosen, so no discard follows. An engine that lets it be chosen makes Alex discard.
players:
  - name: Alex
    battlefield: [Murder of Crows, Spirit of the Labyrinth, 2 Mountain]
    hand: [Shock, Lightning Bolt, Forest]
    library: [Island, Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears], pay: [1 Mountain]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Forest]}]}
  - {cast: Lightning Bolt, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {players: {Alex: {hand: [Island], library: [Swamp]}}}
