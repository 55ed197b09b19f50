format: 1
id: through-the-breach-targets-after-splicing
title: Text spliced onto Through the Breach takes its target as the spell is cast
rules:
  2026-04: ["702.47b", "601.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Through%20the%20Breach
notes: From the ruling of 2013-06-07 on Through the Breach.
players:
  - name: Alex
    hand: [Through the Breach, Glacial Ray, Grizzly Bears]
    battlefield: [7 Mountain]
  - name: Bianca
steps:
  - {cast: Through the Breach, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Glacial Ray], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {expect: {players: {Bianca: {life: 18}}, cards: {Grizzly Bears: {zone: battlefield}, Glacial Ray: {zone: hand}}}}
