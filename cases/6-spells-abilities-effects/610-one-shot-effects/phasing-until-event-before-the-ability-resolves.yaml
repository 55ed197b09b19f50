format: 1
id: phasing-until-event-before-the-ability-resolves
title: "If The Moment leaves in response to its ability, the creature untaps but does not phase out"
rules:
  2026-04: ["610.4b"]
players:
  - name: Alex
    battlefield: [The Moment, 2 Plains, {card: Grizzly Bears, tapped: true}]
  - name: Bianca
    hand: [Naturalize]
    battlefield: [2 Forest]
steps:
  - {activate: The Moment, by: Alex, targets: [Grizzly Bears], ability: phases out}
  - {cast: Naturalize, by: Bianca, targets: [The Moment]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {phased_out: false, tapped: false}}}
