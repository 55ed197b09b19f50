format: 1
id: teferis-protection-phases-in-after-departure
title: What phased out under a player who has left phases in only after their turn would have begun
rules:
  2026-04: ["702.26n"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Teferi%27s%20Protection
notes: A ruling on Teferi's Protection says when its permanents come back if their controller has left the game.
players:
  - {name: Alex, hand: [Act of Treason, Teferi's Protection], battlefield: [3 Mountain, 3 Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
  - {name: Carissa}
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears], pay: [3 Mountain]}
  - {resolve: all}
  - {cast: Teferi's Protection, by: Alex}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {concede: Alex}
  - {advance: {turn: Carissa, step: upkeep}}
  - {expect: {cards: {Grizzly Bears: {phased_out: true}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {Grizzly Bears: {phased_out: false, controller: Bianca}}}}
