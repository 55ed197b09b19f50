format: 1
id: change-the-target-to-another-legal-one
title: Bolt Bend moves a spell to another legal target
rules:
  2026-04: ["115.7a"]
players:
  - name: Alex
    hand: [Terror]
    battlefield: [2 Swamp, Hill Giant]
  - name: Bianca
    hand: [Bolt Bend]
    battlefield: [4 Mountain, Grizzly Bears]
steps:
  - {cast: Terror, by: Alex, targets: [Grizzly Bears]}
  - {cast: Bolt Bend, by: Bianca, targets: [Terror]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Hill Giant], if_asked: true}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}}}
