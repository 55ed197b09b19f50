format: 1
id: control-effects-end-as-players-leave
title: Three control effects end one by one as their players leave
rules:
  2026-04: ["800.4a"]
players:
  - {name: Alex, hand: [Mind Control], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Vedalken Orrery, 6 Island], hand: [Confiscate]}
  - {name: Carissa, battlefield: [Vedalken Orrery, 3 Mountain], hand: [Act of Treason]}
  - {name: Dan, battlefield: [Grizzly Bears]}
steps:
  - {cast: Mind Control, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Confiscate, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Act of Treason, by: Carissa, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Carissa}}}
  - concede: Carissa
  - expect: {cards: {Grizzly Bears: {controller: Bianca}}}
  - concede: Bianca
  - expect: {cards: {Grizzly Bears: {controller: Alex}}}
  - concede: Alex
  - expect: {cards: {Grizzly Bears: {controller: Dan}}}
