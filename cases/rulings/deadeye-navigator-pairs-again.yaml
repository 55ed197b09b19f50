format: 1
id: deadeye-navigator-pairs-again
title: A creature blinked through Deadeye Navigator can be paired with it again
rules:
  2026-04: ["702.95a", "702.95e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Deadeye%20Navigator
notes: From the ruling of 2017-03-14 on Deadeye Navigator.
players:
  - name: Alex
    hand: [Deadeye Navigator]
    battlefield: [10 Island, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Deadeye Navigator, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {activate: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Deadeye Navigator], if_asked: true}]}
  - {activate: Grizzly Bears, by: Alex}
  - {expect: {game: {stack: 1}}}
