format: 1
id: copy-of-an-animated-artifact
title: A Clone of an animated Chimeric Staff is a plain artifact that can animate itself
rules:
  2026-04: ["707.1", "707.2"]
examples: ["707.2-1"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [Chimeric Staff, 11 Island]
  - name: Bianca
steps:
  - {activate: Chimeric Staff, by: Alex, x: 5}
  - resolve: all
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Chimeric Staff], if_asked: true}]}
  - expect: {cards: {Clone: {zone: battlefield, types: [Artifact]}}}
  - {activate: Clone, by: Alex, x: 2}
  - resolve: all
  - expect: {cards: {Clone: {power: 2, toughness: 2}}}
