format: 1
id: suspended-land-is-played
title: A land card that has gained suspend is played when its last time counter is removed
rules:
  2026-04: ["702.62a"]
players:
  - name: Alex
    hand: [Suspend, Fury Charm]
    battlefield: [Dryad Arbor, Island, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Suspend, by: Alex, targets: [Dryad Arbor], pay: [Island]}
  - resolve: all
  - {cast: Fury Charm, by: Alex, modes: [3], targets: [Dryad Arbor]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, play: Dryad Arbor}
  - expect: {cards: {Dryad Arbor: {zone: battlefield}, Fury Charm: {zone: graveyard}}}
