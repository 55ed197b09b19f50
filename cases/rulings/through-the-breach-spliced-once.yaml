format: 1
id: through-the-breach-spliced-once
title: Through the Breach is spliced onto a spell once, though there is mana for twice
rules:
  2026-04: ["702.47b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Through%20the%20Breach
notes: From the ruling of 2013-06-07 on Through the Breach.
players:
  - name: Alex
    hand: [Through the Breach, Lava Spike, Grizzly Bears, Hill Giant]
    battlefield: [9 Mountain]
  - name: Bianca
steps:
  - {cast: Lava Spike, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Through the Breach], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears]}]}
  - {expect: {players: {Bianca: {life: 17}}, cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: hand}, Through the Breach: {zone: hand}}, count: [{subtypes: [Mountain], tapped: true, is: 5}]}}
