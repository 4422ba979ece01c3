add_subdirectory(catalogue)
add_subdirectory(gpu)
add_subdirectory(cli)
