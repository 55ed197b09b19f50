format: 1
id: future-sight-next-card-hidden-while-casting
title: Under Future Sight the next card stays hidden until the spell cast from the top is fully cast
rules:
  2026-04: ["401.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Future%20Sight
notes: From the ruling of 2016-06-08 on Future Sight.
players:
  - name: Alex
    battlefield: [Future Sight, 2 Swamp, Grizzly Bears, Hill Giant]
    library: [Altar's Reap, Craw Wurm, 3 Island]
  - name: Bianca
steps:
  - {cast: Altar's Reap, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], expect: {cards: {Craw Wurm: {visible_to: []}}}}]}
  - {expect: {cards: {Craw Wurm: {visible_to: [Alex, Bianca]}}}}
