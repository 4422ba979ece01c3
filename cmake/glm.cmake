# Sets twinoise_glm to the glm that the parent project already has, or else to an installed one.
# glm 0.9.9's source tree defines `glm` but not `glm::glm`.
if(NOT TARGET glm::glm AND NOT TARGET glm)
    find_package(glm CONFIG REQUIRED)
endif()
if(TARGET glm::glm)
    set(twinoise_glm glm::glm)
else()
    set(twinoise_glm glm)
endif()
