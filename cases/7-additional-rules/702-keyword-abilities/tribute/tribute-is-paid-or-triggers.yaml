format: 1
id: tribute-is-paid-or-triggers
title: Tribute is paid in counters, or else its trigger follows
rules:
  2026-04: ["702.104a", "702.104b"]
players:
  - {name: Alex, hand: [Pharagax Giant], battlefield: [5 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Pharagax Giant, by: Alex}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Bianca, accept: true}]}
      - expect: {cards: {Pharagax Giant: {power: 5}}, players: {Bianca: {life: 20}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Bianca, accept: false}]}
      - expect: {cards: {Pharagax Giant: {power: 3}}, players: {Bianca: {life: 15}}}
