format: 1
id: delayed-trigger-is-not-triggered-again
title: An effect that repeats a legendary creature's triggered abilities does not repeat a delayed one that it made
rules:
  2026-04: ["603.2d"]
players:
  - name: Alex
    battlefield: [Annie Joins Up, {card: "Saheeli, the Sun's Brilliance", as: saheeli}, Grizzly Bears, Island, Mountain]
  - name: Bianca
steps:
  - {activate: saheeli, by: Alex, targets: [Grizzly Bears]}
  - advance: end
  - expect: {game: {stack: 1}}
