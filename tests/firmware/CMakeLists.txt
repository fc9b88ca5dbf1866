# The firmware example, and beside it a program that asks every question.
cmake_minimum_required(VERSION 3.16)
project(firmware_tests C)

add_subdirectory(../../examples/firmware firmware)
add_firmware(library library.c)
