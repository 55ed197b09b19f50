format: 1
id: exiled-card-means-this-objects-own
title: Fiend Hunter returns the card that it exiled and not the one that another exiled
rules:
  2026-04: ["607.1", "607.2a"]
players:
  - name: Alex
    hand: [{card: Fiend Hunter, as: first}, {card: Fiend Hunter, as: second}, Unsummon]
    battlefield: [6 Plains, Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: first, by: Alex, pay: [3 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, accept: true}]}
  - {cast: second, by: Alex, pay: [3 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, accept: true}]}
  - {cast: Unsummon, by: Alex, targets: [first]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}}
