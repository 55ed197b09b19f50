format: 1
id: exiled-card-can-be-several
title: "When its exile trigger was copied, Fiend Hunter returns both cards"
rules:
  2026-04: ["607.3"]
players:
  - name: Alex
    hand: [Fiend Hunter, Unsummon]
    battlefield: [5 Plains, Island, {card: Peter Parker's Camera, counters: {film: 3}}]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Fiend Hunter, by: Alex, pay: [3 Plains]}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {activate: Peter Parker's Camera, by: Alex, pay: [2 Plains], targets: [{ability: Fiend Hunter}]}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
  - {cast: Unsummon, by: Alex, targets: [Fiend Hunter]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}}
