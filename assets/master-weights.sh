#!/bin/sh
# The commands and seeds behind master.weights, which is w21. docs/training.md says how closely a rerun agrees.
set -e
reversi selfplay g1 --games 100000 --depth 1 --exact 8 --lambda 1 --explore 0 --seed 1
reversi train g1 --out w1 --epochs 1 --probes 0 --seed 1
reversi selfplay g2 --weights w1 --games 100000 --depth 2 --exact 9 --lambda 0.9 --seed 2
reversi train g2 --from w1 --out w2 --epochs 2 --probes 0 --seed 2
reversi selfplay g3 --weights w2 --games 20000 --depth 4 --exact 11 --lambda 0.8 --seed 3
reversi train g3 g2 --from w2 --out w3 --epochs 1 --probes 0 --seed 3
for n in 4 5 6 7 8 9; do
    reversi selfplay g$n --weights w$((n - 1)) --games 100000 --depth 2 --exact 9 --lambda 0.9 --seed $n
    reversi train g$((n - 1)) g$n --from w$((n - 1)) --out w$n --epochs 1 --probes 0 --seed $n
done
for n in 10 11 12; do
    reversi selfplay g$n --weights w$((n - 1)) --games 200000 --depth 3 --exact 11 --lambda 0.8 --seed $n
    reversi train g$((n - 1)) g$n --from w$((n - 1)) --out w$n --epochs 1.5 --probes 1000 --seed $n
done
reversi selfplay g13 --weights w12 --games 250000 --depth 5 --exact 12 --lambda 0.7 --seed 13
reversi train g10 g11 g12 g13 --out w13 --epochs 4 --probes 2000 --seed 13
reversi selfplay g14 --weights w13 --games 106000 --depth 4 --exact 12 --lambda 0.7 --seed 14
reversi train g12 g13 g14 --from w13 --out w14 --epochs 5 --rate 0.5 --probes 800 --seed 14

# w14 is the weights of release 1.0.0. Design 2 starts afresh from their games.
quick="--depth 2 --exact 11 --lambda 0.8 --explore 0.15"
deep="--depth 5 --exact 13 --lambda 0.8 --explore 0.15"
reversi selfplay g16 --weights w14 --games 1384000 $quick --seed 16
reversi train g16 --out w16 --epochs 2 --rate 2 --probes 600
reversi selfplay g17 --weights w16 --games 463000 $quick --seed 17
reversi selfplay g18 --weights w16 --games 379000 $deep --seed 18
reversi train g17 g18 --from w16 --out w17 --epochs 1.5 --rate 0.7 --probes 600
reversi selfplay g19 --weights w17 --games 371000 $deep --seed 19
reversi train g16 g17 g18 g19 --from w17 --out w18 --epochs 3 --rate 1.5 --probes 0
reversi selfplay g19 --weights w17 --games 1487000 $deep --seed 19
reversi train g18 g19 --from w18 --out w19 --epochs 1.5 --rate 0.7 --probes 800
reversi selfplay g20 --weights w19 --games 1333000 $deep --seed 20
reversi train g18 g19 g20 --from w19 --out w20 --epochs 2 --rate 0.7 --probes 800
reversi selfplay g21 --weights w20 --games 20000 $deep --seed 21
reversi anchor g21 --from w20 --out w21
