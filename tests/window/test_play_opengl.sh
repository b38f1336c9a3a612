#!/bin/bash
# The test of play again, drawn by OpenGL as on most desktops.
TIPTOE_RENDERER=opengl exec bash "$(dirname "$0")/test_play.sh"
