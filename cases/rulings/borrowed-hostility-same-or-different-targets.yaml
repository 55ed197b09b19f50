format: 1
id: borrowed-hostility-same-or-different-targets
title: Both modes of Borrowed Hostility may go on one creature or on two
rules:
  2026-04: ["702.120a", "115.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Borrowed%20Hostility
notes: From the ruling of 2016-07-13 on Borrowed Hostility.
players:
  - name: Alex
    hand: [Borrowed Hostility]
    battlefield: [4 Mountain, Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: same
    steps:
      - {cast: Borrowed Hostility, by: Alex, targets: [Grizzly Bears, Grizzly Bears], modes: [1, 2]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {power: 5, toughness: 2, keywords: [first strike]}}, count: [{name: Mountain, tapped: true, is: 4}]}}
  - name: different
    steps:
      - {cast: Borrowed Hostility, by: Alex, targets: [Grizzly Bears, Hill Giant], modes: [1, 2]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {power: 5, toughness: 2, keywords: []}, Hill Giant: {power: 3, toughness: 3, keywords: [first strike]}}, count: [{name: Mountain, tapped: true, is: 4}]}}
