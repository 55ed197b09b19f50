format: 1
id: flash-has-no-effect-on-a-land
title: A land with flash may be played in its owner's upkeep, but only on their turn and once
rules:
  2026-04: ["305.3", "305.2b", "702.8a"]
source: https://github.com/Card-Forge/forge/issues/4554
notes: >-
  Reported for Forge. The thread gives only a title and a ruling, from which the fault is inferred.
  Dryad Arbor is a creature card, so Teferi gives it flash.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    hand: [{card: Dryad Arbor, as: first Arbor}, {card: Dryad Arbor, as: second Arbor}]
    battlefield: ["Teferi, Mage of Zhalfir"]
  - name: Bianca
steps:
  - play: first Arbor
    by: Alex
    refused: true
    shows: ["305.3"]
  - advance: {turn: Alex, step: upkeep}
  - play: first Arbor
    by: Alex
    shows: ["702.8a"]
  - play: second Arbor
    by: Alex
    refused: true
    shows: ["305.2b"]
  - expect:
      cards:
        first Arbor: {zone: battlefield}
        second Arbor: {zone: hand}
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - play: second Arbor
    by: Alex
    shows: ["702.8a"]
  - expect:
      cards:
        second Arbor: {zone: battlefield}
