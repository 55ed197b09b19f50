format: 1
id: as-though-changes-nothing-else
title: A creature that may attack as though it had no defender still has defender
rules:
  2026-04: ["609.4"]
players:
  - name: Alex
    battlefield: [Craw Wurm, Bristlepack Sentry]
  - name: Bianca
steps:
  - {attack: {Bristlepack Sentry: Bianca}, by: Alex}
  - expect: {cards: {Bristlepack Sentry: {attacking: true, keywords: [defender]}}}
