format: 1
id: next-untap-step-of-whoever-controls-it
title: Frost Breath waits for the new controller's untap step
rules:
  2026-04: ["611.2c"]
players:
  - {name: Alex, hand: [Frost Breath, Mind Control], battlefield: [8 Island]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Frost Breath, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Mind Control, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
