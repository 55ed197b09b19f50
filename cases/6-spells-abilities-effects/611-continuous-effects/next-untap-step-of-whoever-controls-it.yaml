format: 1
id: next-untap-step-of-whoever-controls-it
title: Crippling Chill waits for the new controller's untap step
rules:
  2026-04: ["611.2a"]
players:
  - {name: Alex, hand: [Crippling Chill, Control Magic], battlefield: [7 Island]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Crippling Chill, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Control Magic, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
