format: 1
id: delayed-trigger-is-not-triggered-again
title: An effect that repeats a legendary creature's triggered abilities does not repeat a delayed one that it made
rules:
  2026-04: ["603.2d"]
players:
  - name: Alex
    battlefield: [Annie Joins Up, {card: "Kiki-Jiki, Mirror Breaker", as: kiki}, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: kiki, by: Alex, targets: [Grizzly Bears]}
  - advance: end
  - expect: {game: {stack: 1}}
