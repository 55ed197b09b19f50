format: 1
id: extra-triggering-needs-the-named-cause
title: Starfield Vocalist does not repeat an ability that triggers on attacking
rules:
  2026-04: ["603.2d"]
players:
  - name: Alex
    battlefield: [Starfield Vocalist, Herald of Faith]
  - name: Bianca
steps:
  - {attack: {Herald of Faith: Bianca}, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}}
